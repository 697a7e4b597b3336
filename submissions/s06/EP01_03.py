# Write your solution here.
