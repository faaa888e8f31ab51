// Coursework style with classes, smart pointers and an exception that ends the input.
#include <algorithm>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <stdexcept>
#include <vector>

class Candidate {
public:
    explicit Candidate(int id) : id_(id) {}
    void vote(int place) { ++places_[place]; }
    int id() const { return id_; }
    int count(int place) const { return places_[place]; }
    int score() const { return 3 * count(0) + 2 * count(1) + count(2); }
private:
    int id_, places_[3] = {0, 0, 0};
};
using Ptr = std::shared_ptr<Candidate>;

int readPositive() {
    int value = 0;
    if (!(std::cin >> value) || value == 0) throw std::runtime_error("end of input");
    return value;
}

void keepBest(std::vector<Ptr>& list, const std::function<int(const Ptr&)>& by) {
    int best = 0;
    for (const auto& c : list) best = std::max(best, by(c));
    list.erase(std::remove_if(list.begin(), list.end(), [&](const auto& c) { return by(c) < best; }), list.end());
}

int main() {
    try {
        for (;;) {
            std::map<int, Ptr> byId;
            for (int left = readPositive(); left > 0; --left) {
                for (int place = 0, size = readPositive(); place < size; ++place) {
                    int id = readPositive();
                    if (!byId.count(id)) byId[id] = std::make_shared<Candidate>(id);
                    byId[id]->vote(place);
                }
            }
            std::vector<Ptr> list;
            for (const auto& entry : byId) list.push_back(entry.second);
            keepBest(list, std::mem_fn(&Candidate::score));
            keepBest(list, [](const Ptr& c) { return c->count(0); });
            keepBest(list, [](const Ptr& c) { return c->count(1); });
            for (std::size_t i = 0; i < list.size(); ++i) std::cout << (i ? " " : "") << list[i]->id();
            std::cout << std::endl;
        }
    } catch (const std::exception&) {
        return 0;
    }
}
