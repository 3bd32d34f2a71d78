"""The trained miner: a small transformer that reads windows of sentences."""
