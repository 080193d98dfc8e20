"""Forms: they turn what people type into values, and change nothing themselves."""
