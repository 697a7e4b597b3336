def in_base(n, base):
    digit = "0123456789ABCDEF"[n % base]
    return in_base(n // base, base) + digit if n >= base else digit


print(in_base(*map(int, input().split())))
