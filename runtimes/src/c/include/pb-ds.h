// Many templates include pb_ds and name its tree, but use none of it. Its hash tables are easy to stand in for.
#pragma once
#include <unordered_map>
namespace __gnu_cxx {}
namespace __gnu_pbds {
struct null_type {};
struct rb_tree_tag {};
struct tree_order_statistics_node_update {};
template <class...> struct tree;
template <class K, class V, class H = std::hash<K>> using gp_hash_table = std::unordered_map<K, V, H>;
template <class K, class V, class H = std::hash<K>> using cc_hash_table = std::unordered_map<K, V, H>;
} // namespace __gnu_pbds
