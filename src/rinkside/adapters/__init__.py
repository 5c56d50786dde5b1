"""The games behind the standard interfaces of AI research. Importing `pettingzoo` or `openspiel` registers them."""
