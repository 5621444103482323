"""PTT, the BBS: posting articles and reading them back. It is given nothing but public text."""
