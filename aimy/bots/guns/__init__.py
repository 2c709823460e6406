"""The scripted guns that Onno is measured against. The fourth, `linear`, is Aimy itself."""
