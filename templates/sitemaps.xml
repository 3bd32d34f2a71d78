<?xml version="1.0" encoding="UTF-8"?>
<!-- {{ generator_tag }} -->
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for each in paths %}
<sitemap><loc>{{ urls.public_url(site.base_url, each) }}</loc></sitemap>
{% endfor %}
</sitemapindex>
