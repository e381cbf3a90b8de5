"""`make bench`. docs/developing/performance.md gives the method and the latest figures."""
