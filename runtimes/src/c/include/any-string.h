// With g++, basic_string<int> is a list of numbers. This library's takes only characters.
#include <vector>
namespace std {
template <class T> struct gnu_string : vector<T> {
  using vector<T>::vector;
  size_t length() const { return this->size(); }
  gnu_string &operator+=(const T &item) { return this->push_back(item), *this; }
  gnu_string &operator+=(gnu_string more) { return this->insert(this->end(), more.begin(), more.end()), *this; }
  friend gnu_string operator+(gnu_string list, const gnu_string &more) { return list += more; }
  friend gnu_string operator+(gnu_string list, const T &item) { return list += item; }
  friend gnu_string operator+(const T &item, const gnu_string &list) { return gnu_string{item} += list; }
};
} // namespace std
