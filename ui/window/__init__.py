"""The one loop and the one layout, which the GM, a display and each seat all use."""
