"""Look at what is mined without a site: `sitegen mine` and `sitegen explain`."""
