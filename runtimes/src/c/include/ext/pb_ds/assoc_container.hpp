// Many templates include pb_ds and name its trees, but use none. Its hash tables are easy to stand in for.
#pragma once
#include <unordered_map>
#define REROOT_LACKS(space, name) \
  template <class... T> struct name { static_assert(sizeof...(T) == -1, "lacks: " #space "::" #name); }
namespace __gnu_cxx {
REROOT_LACKS(__gnu_cxx, rope);
typedef rope<char> crope;
} // namespace __gnu_cxx
namespace __gnu_pbds {
struct null_type {};
struct rb_tree_tag {};
struct splay_tree_tag {};
struct pairing_heap_tag {};
struct tree_order_statistics_node_update {};
REROOT_LACKS(__gnu_pbds, tree);
REROOT_LACKS(__gnu_pbds, trie);
template <class K, class V, class H = std::hash<K>> using gp_hash_table = std::unordered_map<K, V, H>;
template <class K, class V, class H = std::hash<K>> using cc_hash_table = std::unordered_map<K, V, H>;
} // namespace __gnu_pbds
