"""The manual's scoring, written as plainly as possible."""

GRID = [(x, y) for y in range(0, 24, 2) for x in range(0, 24, 2)]
SPARSE_GRID = [(x, y) for y in range(1, 23, 3) for x in range(1, 23, 3)]


def lay(cells, tile, x, y):
    for colour, (dx, dy) in zip(tile, [(0, 0), (1, 0), (0, 1), (1, 1)], strict=True):
        assert (x + dx, y + dy) not in cells
        cells[x + dx, y + dy] = colour


def flood_fill_scores(cells):
    scores, unseen = dict.fromkeys("RGC", 0), dict(cells)
    while unseen:
        start, colour = unseen.popitem()
        region = [start]
        for x, y in region:
            for beside in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                if unseen.get(beside) == colour:
                    del unseen[beside]
                    region.append(beside)
        scores[colour] += len(region) ** 2
    return tuple(scores.values())


def free_places(cells):
    return [
        (x, y)
        for y in range(23)
        for x in range(23)
        if not any((x + dx, y + dy) in cells for dx in (0, 1) for dy in (0, 1))
    ]
