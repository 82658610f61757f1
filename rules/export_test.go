package rules

// Clone lets the tests outside the package call clone.
func Clone(c Character) Character { return c.clone() }
