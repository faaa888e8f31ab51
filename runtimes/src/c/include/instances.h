// What most programs ask of the library. Instantiated in the precompiled header, it is not made again for each.
#pragma once
#if __cplusplus == 201703L
inline void gnu_instances(int item) {
  std::vector<int> list(1), filled(1, item), copy = list;
  list.push_back(item), list.push_back(0), list.emplace_back(item), list.pop_back();
  list.resize(1), list.assign(1, item), list.reserve(1), list.clear(), list = copy;
  list.erase(std::remove(list.begin(), list.end(), item), list.end());
  list.erase(std::find(list.begin(), list.end(), item));
  std::sort(list.begin(), list.end()), std::reverse(list.begin(), list.end());
  std::swap(list[0], list.back());
  for (int &other : list) other = std::max(std::min(item, other), item);

  std::vector<std::vector<int>> lists(1);
  lists.resize(1);
  std::queue<int> queue;
  queue.push(item), queue.pop();
  std::set<int> set;
  set.insert(item), set.clear();
  std::map<int, int> map;
  map[item] = map[0], map.clear();
  for (auto &pair : map) std::cout << pair.first << ' ' << "" << std::endl;
  std::cin >> item;
}
#endif
