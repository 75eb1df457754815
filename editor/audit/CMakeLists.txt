add_editor_library(editor_audit
    SOURCES audit_feature.cpp coverage_card.cpp coverage_details.cpp coverage_page.cpp
            findings_list.cpp findings_panel.cpp tally_button.cpp
    LIBRARIES editor_widgets)
