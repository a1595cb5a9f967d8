"""The page: pure views from state to markup, and one module that touches the browser."""
