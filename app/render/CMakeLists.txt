rangelab_library(render PUBLIC rangelab::analysis rangelab::importers
                       PRIVATE rangelab::codec rangelab::os fmt::fmt utf8cpp::headers
                               pugixml::pugixml stb::stb agg::agg cgif::cgif)
rangelab_embed(rangelab_render inter_regular ${RANGELAB_FONT_REGULAR})
rangelab_embed(rangelab_render inter_semibold ${RANGELAB_FONT_SEMIBOLD})
rangelab_embed(rangelab_render fork_awesome ${RANGELAB_FONT_ICONS})
rangelab_embed(rangelab_render page_html export/page.html)
rangelab_embed(rangelab_render page_css export/page.css)
rangelab_embed(rangelab_render page_drawing_js export/page_drawing.js)
rangelab_embed(rangelab_render page_viewport_js export/page_viewport.js)
rangelab_embed(rangelab_render page_js export/page.js)
