"""The device that the app runs on, and the one module that touches the browser."""
