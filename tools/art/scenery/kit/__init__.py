"""The things that every chapter builds with. Each faces +Z, stands on y = 0 and points into the base atlas."""
