"""The lab's reports, each as one HTML page that needs no other file."""
