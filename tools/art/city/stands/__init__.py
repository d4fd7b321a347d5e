"""Where everything stands, one module for each stretch of the rail."""
