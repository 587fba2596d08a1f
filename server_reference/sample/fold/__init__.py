"""The science app. It runs on a volunteer's own Python, 3.9 or later, beside `appkit`."""
