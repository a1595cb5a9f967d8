"""Ready-made campaigns, built by the same commands as any other."""
