# The other files here are named by this. Keep it with them.
format: 1
salt: da9fe24561b0b4a368a1d98b4bcf8894
items: 0
