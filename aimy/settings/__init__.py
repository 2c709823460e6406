"""Every setting, declared once. Flags, help, TOML and validation come from here."""
