// C with a binary search tree of malloc'd nodes, read with fgets and strtok.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdbool.h>
#include <inttypes.h>

struct tree { uint32_t id; uint64_t key; struct tree *left, *right; };

struct tree *lookup(struct tree **t, uint32_t id)
{
	while (*t && (*t)->id != id)
		t = id < (*t)->id ? &(*t)->left : &(*t)->right;
	if (!*t) {
		*t = malloc(sizeof **t);
		memset(*t, 0, sizeof **t);
		(*t)->id = id;
	}
	return *t;
}

void drain(struct tree *t, uint64_t best, bool *first)
{
	if (!t) return;
	drain(t->left, best, first);
	if (t->key == best) {
		printf("%s%" PRIu32, *first ? "" : " ", t->id);
		*first = false;
	}
	drain(t->right, best, first);
	free(t);
}

int main(void)
{
	char line[128];
	int n;
	while (fgets(line, sizeof line, stdin) && (n = atoi(line)) > 0) {
		struct tree *root = NULL;
		uint64_t best = 0;
		bool first = true;
		while (n-- && fgets(line, sizeof line, stdin)) {
			int k = atoi(strtok(line, " \r\n"));
			for (int j = 0; j < k; j++) {
				struct tree *t = lookup(&root, strtoul(strtok(NULL, " \r\n"), NULL, 10));
				t->key += ((uint64_t)(3 - j) << 48) | (UINT64_C(1) << (32 - 16 * j));
				if (t->key > best) best = t->key;
			}
		}
		drain(root, best, &first);
		fputc('\n', stdout);
	}
	return EXIT_SUCCESS;
}
