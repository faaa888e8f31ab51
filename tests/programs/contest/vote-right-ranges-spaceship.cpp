// C++20 with ranges, views, a concept and a defaulted three-way comparison.
#include <bits/stdc++.h>
namespace rg = std::ranges;
namespace vw = std::views;

struct Tally {
    int points{}, firsts{}, seconds{};
    auto operator<=>(const Tally &) const = default;
};

template <std::integral T = int> T input() {
    T x{};
    std::cin >> x;
    return x;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    while (const int n = input()) {
        std::map<int, Tally> tally;
        for ([[maybe_unused]] int _ : vw::iota(0, n)) {
            for (int place : vw::iota(0, input())) {
                auto &[points, firsts, seconds] = tally[input()];
                points += 3 - place;
                firsts += place == 0;
                seconds += place == 1;
            }
        }
        const Tally best = rg::max(tally | vw::values);
        std::erase_if(tally, [&](const auto &p) { return p.second != best; });
        for (bool rest = false; int id : tally | vw::keys)
            std::cout << (std::exchange(rest, true) ? " " : "") << id;
        std::cout << '\n';
    }
}
