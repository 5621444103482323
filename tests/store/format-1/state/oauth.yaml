format: 1
access: sample-access
refresh: sample-refresh
expires: 1799000000
items: 0
