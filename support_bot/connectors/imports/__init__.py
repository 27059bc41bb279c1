"""Orders from a file: a Shopify export, or our own CSV or xlsx layout."""
