#include <rangelab.h>

#include <stdio.h>
#include <stdlib.h>

static void check(rangelab_status status) {
    if (status != RANGELAB_OK) {
        fprintf(stderr, "%s\n", rangelab_message());
        exit(1);
    }
}

static double points(rangelab_cost cost) {
    return (double)cost / RANGELAB_POINT;
}

int main(int argc, char** argv) {
    rangelab_map map;
    check(rangelab_load_file(argc > 1 ? argv[1] : "river-crossing.json", NULL, &map));

    /* Ask for the length, then for the list. Only the first call searches. */
    size_t count;
    check(rangelab_range(map, "captain", 1, NULL, 0, &count));
    rangelab_reach* cells = malloc(count * sizeof *cells);
    check(rangelab_range(map, "captain", 1, cells, count, &count));
    printf("%d cells in range\n", (int)count);

    /* No route is longer than its range. */
    const rangelab_cell bridge = {13, 4};
    check(rangelab_route(map, "captain", 1, bridge, cells, count, &count));
    if (count > 0) {
        printf("%d steps to the bridge cost %g\n", (int)count - 1, points(cells[count - 1].cost));
        check(rangelab_move_unit(map, "captain", bridge, cells[count - 1].cost));
    }
    free(cells);

    const rangelab_cell onward[] = {{13, 4}, {14, 4}};
    rangelab_verdict verdict;
    check(rangelab_judge(map, "captain", onward, 2, &verdict));
    printf("one more step: %s\n", verdict.refusal ? verdict.refusal : "legal");

    check(rangelab_threat(map, "red", NULL, 0, &count));
    printf("red threatens %d cells\n", (int)count);

    check(rangelab_destroy(map));
    if (rangelab_threat(map, "red", NULL, 0, &count) == RANGELAB_BAD_HANDLE) {
        printf("%s\n", rangelab_message());
    }
    return 0;
}
