"""Two copies of one campaign, on two devices."""
