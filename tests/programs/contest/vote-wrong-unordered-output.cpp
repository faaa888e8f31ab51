// C++17 with an unordered_map of arrays, which prints joint winners in the table's order without sorting.
#include <array>
#include <cstdio>
#include <optional>
#include <unordered_map>

static std::optional<int> next() {
    if (int x; std::scanf("%d", &x) == 1 && x != 0) return x;
    return std::nullopt;
}

int main() {
    while (auto n = next()) {
        std::unordered_map<int, std::array<int, 4>> table;
        table.reserve(1024);
        table.max_load_factor(0.25);
        std::array<int, 4> best{};
        for (int i = 0; i < *n; ++i) {
            for (int j = 1, k = next().value(); j <= k; ++j) {
                auto &row = table[next().value()];
                row[0] += 4 - j;
                ++row[j];
                if (best < row) best = row;
            }
        }
        for (const auto &[id, row] : table)
            if (row == best) std::printf("%d ", id);
        std::puts("");
    }
}
