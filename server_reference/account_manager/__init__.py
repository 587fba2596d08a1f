"""An account manager: one account for many projects."""
