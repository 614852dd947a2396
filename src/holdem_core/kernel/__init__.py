"""The only door to C. Arguments are checked here, since C trusts them."""
