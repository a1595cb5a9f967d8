"""Several files, a folder or a zip, made into the one page of Markdown that the reader takes."""
