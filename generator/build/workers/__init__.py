"""Running the miner on many reviews: in this process, on every core, or on a Dask cluster."""
