"""The catalogue of no-guess deals, and the script that sifts them."""
