import gc

# Random play keeps every step alive, and the default setting would keep searching them for cycles.
gc.set_threshold(100_000, 20, 100)
