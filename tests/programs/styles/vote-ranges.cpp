// Right, in C++20.
#include <bits/stdc++.h>

int main() {
    std::ios::sync_with_stdio(false);
    for (int n; std::cin >> n, n;) {
        std::map<int, std::array<int, 4>> totals;
        for (int choices, logo; n-- && std::cin >> choices;)
            for (int place : std::views::iota(0, choices)) {
                std::cin >> logo;
                totals[logo][0] += 3 - place, totals[logo][1 + place]++;
            }
        auto best = std::ranges::max(totals | std::views::values);
        for (auto &[logo, own] : totals)
            if (own == best) std::cout << logo << ' ';
        std::cout << std::endl;
    }
}
