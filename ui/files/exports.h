#pragma once

namespace holm::ui {

class Document;
class Workspace;

// Each asks for a name first. Neither counts as saving the city.
void exportClassicCity(Workspace& workspace, Document& document);
/// The whole map, with the overlays that are on.
void exportPicture(Workspace& workspace, Document& document);

} // namespace holm::ui
