#pragma once

namespace holm::ui {

class NotesStrip;
class Workspace;

// Each asks for a name first. Neither counts as saving the city.
void exportClassicCity(Workspace& workspace, NotesStrip& notes);
/// The whole map, with the overlays that are on.
void exportPicture(Workspace& workspace, NotesStrip& notes);

} // namespace holm::ui
