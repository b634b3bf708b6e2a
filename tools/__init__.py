"""For handlab's maintainers: python -m tools"""
