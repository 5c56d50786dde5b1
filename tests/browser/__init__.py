"""Tests in Chromium. They are a package so that the browser, and its event loop, end with them."""
