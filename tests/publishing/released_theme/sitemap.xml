<?xml version="1.0" encoding="UTF-8"?>
<!-- {{ generator_tag }} -->
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for each in paths %}
<url><loc>{{ urls.public_url(site.base_url, each) }}</loc></url>
{% endfor %}
</urlset>
