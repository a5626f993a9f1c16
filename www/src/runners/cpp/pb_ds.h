// Stands in for GCC's <ext/pb_ds/…>, which many people's templates include and this problem has no use for.

#include <unordered_map>

#ifndef GEARSIM_PB_DS
#define GEARSIM_PB_DS
namespace __gnu_pbds {
struct null_type {};
struct rb_tree_tag {};
template <class...> struct tree_order_statistics_node_update;
template <class Key, class Value, class Order, class Tag, template <class...> class Update> class tree;
template <class... Types> using gp_hash_table = std::unordered_map<Types...>;
}
#endif
