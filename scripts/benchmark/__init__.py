"""Times Kitpress, and its peers on the same deck. docs/speed.md has the results."""
