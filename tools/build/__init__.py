"""The steps that turn the sources into the kernel, the packed Python runtime and the site."""
