# The sitegen that builds this site. pages.yml and pull-request.yml must name the same one.
env:
  SITEGEN_VERSION: "<< version >>"
<% if source %>
  SITEGEN_SOURCE: "<< source >>"
<% else %>
  # Set this repository variable to an address like git+https://HOST/OWNER/sitegen@COMMIT
  SITEGEN_SOURCE: "${{ vars.SITEGEN_SOURCE }}"
<% endif %>
