"""The sifter of no-guess deals, which only Russian Solitaire has."""
