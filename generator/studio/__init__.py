"""The studio: pages for printing, translating and designing in a browser, and a static site of ready kits."""
